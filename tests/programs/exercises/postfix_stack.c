#include<stdio.h>
#include<ctype.h>
#define MAX 50

int stack[MAX];
int top=-1;

void push(int x){
	stack[++top]=x;
}

int pop(){
	return stack[top--];
}

int priority(int c){
	if(c=='*'||c=='/')
		return 2;
	if(c=='+'||c=='-')
		return 1;
	return 0;
}

int balanced(char s[]){
	int i,depth=0;
	for(i=0;s[i]!='\0';i++){
		if(s[i]=='(')
			depth++;
		else if(s[i]==')')
			depth--;
		if(depth<0)
			return 0;
	}
	return depth==0;
}

void convert(char in[],char post[]){
	int i,k=0;
	for(i=0;in[i]!='\0';i++){
		if(isdigit(in[i])){
			post[k++]=in[i];
		}
		else if(in[i]=='('){
			push(in[i]);
		}
		else if(in[i]==')'){
			while(stack[top]!='(')
				post[k++]=pop();
			pop();
		}
		else{
			while(top>=0&&priority(stack[top])>=priority(in[i]))
				post[k++]=pop();
			push(in[i]);
		}
	}
	while(top!=-1)
		post[k++]=pop();
	post[k]='\0';
}

int evaluate(char post[]){
	int a,b;
	char *p;
	for(p=post;*p;p++){
		if(isdigit(*p)){
			push(*p-'0');
			continue;
		}
		b=pop();
		a=pop();
		switch(*p){
			case '+': push(a+b); break;
			case '-': push(a-b); break;
			case '*': push(a*b); break;
			case '/': push(a/b); break;
		}
	}
	return pop();
}

int main(){
	char expr[6][MAX]={"2+3*4","(2+3)*4","9-4-2","(1+2))*(3","8/(6-2)+7*(5-(1+1))","((4+5)"};
	char post[MAX];
	int i,ans,total=0;
	for(i=0;i<6;i++){
		printf("Infix   : %s\n",expr[i]);
		if(!balanced(expr[i])){
			printf("Brackets do not match\n\n");
		}
		else{
			convert(expr[i],post);
			ans=evaluate(post);
			total+=ans;
			printf("Postfix : %s\n",post);
			printf("Value   : %d\n\n",ans);
		}
	}
	printf("All answers add up to %d\n",total);
	return 0;
}
