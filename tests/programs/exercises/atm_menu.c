#include<stdio.h>
#define LIMIT 500
#define RATE 2.5

float balance=820.50;
float history[20];
int h=0;

void record(float amt){
    balance=balance+amt;
    history[h]=amt;
    h++;
}

void notes(int amt){
 int type[4]={100,50,20,10};
 int i;
    for(i=0;i<4;i++){
    if(amt>=type[i]){
        printf("   %d note(s) of %d\n",amt/type[i],type[i]);
      amt=amt%type[i];
    }
    }
}

int main()
{
int choices[]={1,2,3,3,3,3,3,8,4,2,5,1,6};
int amounts[]={150,380,700,45,490,300,-20};
int ch,amt,i;
int c=0,a=0;
float interest;

printf("***** ATM *****\n");
printf("1.Balance 2.Deposit 3.Withdraw\n");
  printf("4.Interest 5.Statement 6.Exit\n");
do{
    ch=choices[c++];
    printf("Choice: %d\n",ch);
  switch(ch)
  {
    case 1:
    printf("Your balance is %.2f\n",balance);
    break;
    case 2:
        amt=amounts[a++];
        if(amt<=0)
        printf("Cannot deposit %d\n",amt);
        else{
          record(amt);
            printf("Deposited %d\n",amt);
        }
        break;
     case 3:
	amt=amounts[a++];
	if(amt>LIMIT){
	    printf("%d is over the limit of %d\n",amt,LIMIT);
	}
	else if(amt%10!=0){
	printf("%d is not a multiple of 10\n",amt);
	}
        else if(amt>balance)
        {
            printf("Not enough money for %d\n",amt);
        }
      else {
          record(-amt);
          printf("Please take %d\n",amt);
           notes(amt);
      }
      break;
    case 4: interest=balance*RATE/100;
            record(interest);
            printf("Interest added %.2f\n",interest);
            break;
    case 5:
      for(i=0;i<h;i++)
      {
      if(history[i]>0)
         printf("%d) credit %8.2f\n",i+1,history[i]);
        else
         printf("%d) debit  %8.2f\n",i+1,-history[i]);
      }
      break;
   case 6:
      printf("Thank you, goodbye!\n");
        break;
    default:
    printf("Wrong choice, try again\n");
  }
}while(ch!=6);

    printf("%d choices made, %d transactions\n",c,h);
  return 0;
}
