#include<stdio.h>
#include<math.h>
#define FIXED 45.0
#define TAX 0.08

struct customer{
int id;
char type;
int prev,curr;
  int late;
  float bill;
};

float charge(int u)
{
float amt;
   if(u<=50)
   amt=u*0.5;
   else if(u<=150)
      amt=25+(u-50)*0.75;
    else if(u<=250)
    amt=100+(u-150)*1.2;
  else
        amt=220+(u-250)*1.5;
 return amt;
}

void line(int n){
	while(n--)
	putchar('-');
    putchar('\n');
}

int main()
{
    struct customer c[6];
    char *rows[6]={"501 H 1200 1238 0","502 B 8410 8790 2",
      "503 H 330 455 1","504 F 2750 2960 0",
    "505 H 9950 215 3","506 B 600 741 0"};
  int i,n=6,units,max=0,min=0;
    float temp1,temp2,total=0,avg,sd=0;

    for(i=0;i<n;i++)
     sscanf(rows[i],"%d %c %d %d %d",&c[i].id,&c[i].type,&c[i].prev,&c[i].curr,&c[i].late);

  printf("ID   Type  Units   Charge     Fine     Bill\n");
  line(43);
    for(i=0;i<n;i++){
    units=c[i].curr-c[i].prev;
       //the meter went past 9999
       if(units<0)
         units+=10000;
    temp1=charge(units);
        if(c[i].type=='B'){
        temp1=temp1*1.25;
        }
        else if(c[i].type=='F')
          {
            temp1 = temp1/2;
          }
      temp1+=FIXED;
	temp2=temp1*(pow(1.02,c[i].late)-1);
	c[i].bill=(temp1+temp2)*(1+TAX);
     total=total+c[i].bill;
        printf("%d  %c    %6d %8.2f %8.2f %8.2f\n",c[i].id,c[i].type,units,temp1,temp2,c[i].bill);
      }
  line(43);

    avg=total/n;
   for(i=0;i<n;i++)
   {
        sd+=(c[i].bill-avg)*(c[i].bill-avg);
     if(c[i].bill>c[max].bill) max=i;
       if(c[i].bill<c[min].bill) min=i;
    }
   sd=sqrt(sd/n);
printf("Total %.2f\n",total);
printf("Average %.2f\n",avg);
    printf("Std deviation %.2f\n",sd);
    printf("Highest is %d and lowest is %d\n",c[max].id,c[min].id);

  for(i=0;i<n;i++){
      int j,stars=(int)ceil(c[i].bill/50);
    printf("%d ",c[i].id);
    for(j=0;j<stars;j++){
    printf("=");}
      if(c[i].bill>avg)
        printf(" above average");
   printf("\n");
  }
    return 0;
}
